"""What to call those who have written in the log."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from games.store.access.models import Key

_ROLES = {
    "table": _("The table"),
    "referee": _("Referee"),
    "helper": _("Desk helper"),
    "organiser": _("Organiser"),
}


def names(actors: Iterable[str]) -> dict[str, str]:
    """For each actor: its role, and the name on its key if there is one."""
    parts = {actor: actor.partition(":") for actor in actors}
    keys = Key.objects.filter(pk__in={key for _role, _colon, key in parts.values() if key})
    labels = {str(key): label for key, label in keys.values_list("pk", "label")}

    def name(role: str, key: str) -> str:
        title = str(_ROLES.get(role, "Arbitro"))
        return f"{title} ({labels[key]})" if labels.get(key) else title

    return {actor: name(role, key) for actor, (role, _colon, key) in parts.items()}
