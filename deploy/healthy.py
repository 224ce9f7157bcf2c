"""The container's health check. The slim image has no curl."""

import os
import sys
from http.client import HTTPConnection, HTTPException

# Kubernetes may have set it to tcp://…, which the server passes over too.
port = os.environ.get("MITAINE_PORT", "")
server = HTTPConnection("127.0.0.1", int(port) if port.isdigit() else 8866, timeout=8)
try:
    server.request("GET", "/health")
    reply = server.getresponse()
    print(reply.read().decode())
except (OSError, HTTPException) as error:
    sys.exit(f"No answer: {error}")
sys.exit(reply.status != 200)
