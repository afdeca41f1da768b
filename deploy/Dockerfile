# From the root of the repository: docker build -f deploy/Dockerfile -t el-impostor .
FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE wsgi.py ./
COPY app app
RUN python -m venv /opt/impostor \
 && /opt/impostor/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/impostor /opt/impostor
ENV PATH=/opt/impostor/bin:$PATH
RUN useradd --uid 10001 --no-create-home impostor \
 && install -d -o 10001 -m 700 /data
# A new volume takes the owner of the folder that it is mounted on.
ENV IMPOSTOR_DATA_DIR=/data
USER 10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=6s --start-period=15s \
  CMD ["python", "-c", "import app, urllib.request as r; r.urlopen('http://127.0.0.1:%s/healthz' % app.Config.from_env().port, timeout=5)"]
# Mount a volume on /data, or set REDIS_URL.
ENTRYPOINT ["impostor"]
