"""A stand-in for cloudflared and for Cloudflare's edge, on loopback. Its addresses lead nowhere.

Its log follows quick_tunnel.go and observer.go in cloudflared's source, and its headers
Cloudflare's manual. Files in the folder STAND_IN steer it, and it leaves `running.json` there.
"""

import argparse
import json
import os
import signal
import sys
import threading
import time
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


def log(level, text):
    print(time.strftime("%Y-%m-%dT%H:%M:%SZ"), level, text, file=sys.stderr, flush=True)


class Edge(BaseHTTPRequestHandler):
    places = threading.Semaphore(200)  # a quick tunnel's limit

    def admit(self):
        if not self.places.acquire(blocking=False):
            return self.send_error(429)
        try:
            return self.relay()
        finally:
            self.places.release()

    def relay(self):
        headers = dict(self.headers)
        visitor = headers.pop("Stand-In-Visitor")
        claimed = headers.get("X-Forwarded-For")
        headers["X-Forwarded-For"] = f"{claimed},{visitor}" if claimed else visitor
        headers |= {"Cf-Connecting-Ip": visitor, "X-Forwarded-Proto": "https"}
        body = self.rfile.read(int(headers.get("Content-Length", 0)))
        origin = HTTPConnection(self.server.origin)
        origin.request(self.command, self.path, body or None, headers)
        reply = origin.getresponse()
        whole = reply.read()  # a quick tunnel holds a stream back until it ends
        self.send_response_only(reply.status)
        for name, value in reply.getheaders():
            if name not in ("Connection", "Transfer-Encoding"):
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(whole)

    do_GET = do_POST = admit


def main(folder):
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--config", type=argparse.FileType())
    parser.add_argument("--protocol", choices=["auto", "quic", "http2"])
    parser.add_argument("--url", required=True)
    origin = parser.parse_args().url.removeprefix("http://")
    if "TUNNEL_NAME" in os.environ:
        sys.exit("a named tunnel needs an account")
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # its grace period outlasts any test

    log("INF", "Subject to the terms of use (https://www.cloudflare.com/website-terms/)")
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if (folder / "offline").exists():
        (folder / "tried").touch()
        service = "https://api.trycloudflare.com/tunnel"
        sys.exit(f'failed to request quick Tunnel: Post "{service}": dial tcp: no such host')
    ThreadingHTTPServer.request_queue_size = 1024
    edge = ThreadingHTTPServer(("127.0.0.1", 0), Edge)
    edge.origin = origin
    address = f"https://stand-in-{os.getpid()}.trycloudflare.com"
    for line in ("Your quick Tunnel has been created! Visit it at:", address):
        log("INF", f"|  {line:60}  |")
    running = {"pid": os.getpid(), "address": address, "port": edge.server_port}
    running["in_dns_at"] = time.time() + 6
    (folder / "draft").write_text(json.dumps(running))
    (folder / "draft").replace(folder / "running.json")
    threading.Thread(target=edge.serve_forever, daemon=True).start()
    log("INF", "Registered tunnel connection connIndex=0 location=mad01 protocol=http2")
    while not (folder / "revoked").exists():
        time.sleep(0.05)
    (folder / "revoked").unlink()
    while True:
        log("ERR", 'Register tunnel error from server side error="Unauthorized: Tunnel not found"')
        time.sleep(1)


if __name__ == "__main__":
    main(Path(os.environ["STAND_IN"]))
