# From the top of the repository: docker build -f deploy/Dockerfile -t kept .
FROM python:3.11-slim AS build
# Optional: voice, semantic, or both with a comma between.
ARG EXTRAS=""
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
COPY requirements.txt .
RUN python -m venv /opt/kept && /opt/kept/bin/pip install -r requirements.txt
COPY . .
RUN /opt/kept/bin/pip install -c requirements.txt ".${EXTRAS:+[$EXTRAS]}"

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home --shell /usr/sbin/nologin kept \
    && install -d -o kept -g kept -m 700 /data
COPY --from=build /opt/kept /opt/kept
ENV PATH=/opt/kept/bin:$PATH KEPT_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=60s CMD ["kept", "health"]
ENTRYPOINT ["kept"]
CMD ["run"]
