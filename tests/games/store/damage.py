"""What an organiser does with a damaged club of one game."""

import shlex
import subprocess


def refusal(server):
    done = server.run("serve", "--host=127.0.0.1", "--port=0")
    assert done.returncode == 1
    assert done.stderr.startswith("The database cannot be used")
    return done.stderr


def follow(advice, server):
    command = shlex.split(advice.rpartition(": ")[2])
    subprocess.run(command, env=server.env, check=True)
    assert "All sound. Games: 1." in server.run("verify").stdout
