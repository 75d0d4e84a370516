# From the repository's root: docker build -f deploy/Dockerfile -t fleetmux .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/fleetmux \
    && /opt/fleetmux/bin/pip install --no-cache-dir -c /source/constraints.txt /source

FROM python:3.11-slim
COPY --from=build /opt/fleetmux /opt/fleetmux
RUN useradd --system fleetmux && install -d -o fleetmux -m 700 /data
USER fleetmux
ENV PATH=/opt/fleetmux/bin:$PATH FLEETMUX_DATA=/data
VOLUME /data
WORKDIR /data
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=30s \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8080/health')"]
ENTRYPOINT ["fleetmux"]
CMD ["serve", "--host", "0.0.0.0"]
