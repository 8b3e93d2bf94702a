from devcheck.cli import run

run()
