"""How large a request may be. The server asks too, before it reads one."""

from django.conf import settings
from django.http import HttpRequest

from games.store.access import keys
from games.store.access.roles import Role

BACKUP_MEGABYTES = 50
BACKUP_PATH = "/club/restore"


def largest_body(request: HttpRequest) -> int:
    if request.path_info == BACKUP_PATH and keys.holder_of(request).role is Role.ORGANISER:
        return BACKUP_MEGABYTES * 1024**2
    return int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
