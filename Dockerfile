FROM python:3.11-slim

RUN useradd --uid 8026 --create-home scorekeeper \
    && install --directory --owner scorekeeper --mode 0700 /data

WORKDIR /app
COPY pyproject.toml README.md LICENSE ./
COPY scorekeeper scorekeeper
COPY templates templates
COPY static static
RUN pip install --no-cache-dir .

USER scorekeeper
# The database and its daily backups.
VOLUME /data
ENV SCOREKEEPER_DATA_DIR=/data
WORKDIR /data

EXPOSE 8026
HEALTHCHECK --start-period=30s \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8026/healthz', timeout=10)"]
CMD ["scorekeeper", "serve"]
