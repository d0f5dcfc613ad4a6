"""Speed, weight and memory, mostly as ratios within one run. `python -m benchmarks` prints them all."""
