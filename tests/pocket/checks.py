"""What a laptop makes of a phone's backup."""

from tests.server import Server


def verify(backup, folder):
    """Restores it with the real command, and gives the laptop."""
    file = folder / "phone.zip"
    file.write_bytes(backup)
    laptop = Server(folder / "laptop")
    for command in (("restore", file), ("verify",)):
        done = laptop.run(*command)
        assert done.returncode == 0, done.stdout + done.stderr
    return laptop
