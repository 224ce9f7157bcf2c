"""The container's health check. The slim image has no curl."""

import os
import sys
from http.client import HTTPConnection, HTTPException

server = HTTPConnection("127.0.0.1", int(os.environ["MITAINE_PORT"]), timeout=8)
try:
    server.request("GET", "/health")
    reply = server.getresponse()
    print(reply.read().decode())
except (OSError, HTTPException) as error:
    sys.exit(f"No answer: {error}")
sys.exit(reply.status != 200)
