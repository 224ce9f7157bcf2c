# From the repository's root:
#     docker build -f deploy/Dockerfile -t mitaine .
#     docker run --rm -p 127.0.0.1:8866:8866 -v mitaine:/srv/mitaine/data mitaine
FROM python:3.13-slim

WORKDIR /srv/mitaine
COPY pyproject.toml README.md LICENSE ./
COPY mitaine_tutor mitaine_tutor
COPY widgets widgets
COPY lessons lessons
COPY deploy/healthy.py ./
RUN python -m pip install --no-cache-dir . && mkdir -m 1777 data

# A number needs no account, and lets Kubernetes verify runAsNonRoot.
USER 10001:10001
# Nothing is written outside /tmp and the rooms' folder.
# No phone can reach a container's own network address, so links must not carry it.
ENV HOME=/tmp MITAINE_DATA=/srv/mitaine/data MITAINE_IP=0.0.0.0 MITAINE_PORT=8866 MITAINE_ADDRESS=localhost
EXPOSE 8866
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["python", "healthy.py"]
CMD ["mitaine", "serve", "--no-browser"]
