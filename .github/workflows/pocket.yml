# Publishes the pocket edition on GitHub Pages. Start it by hand: see docs/pocket.md.
name: Publish the pocket edition

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install .
      - run: scorekeeper pocket "$RUNNER_TEMP/pocket"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/pocket
      - id: deployment
        uses: actions/deploy-pages@v5
