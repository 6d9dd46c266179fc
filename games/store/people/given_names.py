"""Tells "Verdi Giovanni" from "Giovanni Verdi", by the commonest given names."""

from games.store.people.names import surname, without_epithet
from games.store.people.text import words

# Those that are common surnames too, such as Bruno or Martin, would tell nothing.
_LISTED = (
    # Italian
    "ada adriana adriano alberto aldo alessandra alessandro alfredo andrea angela angelo anna "
    "antonella antonio barbara carla carlo carmela caterina chiara claudia claudio daniela "
    "daniele dario davide dino domenico elena elio elisa elsa emilio enrico enzo ettore fabio "
    "fabrizio federico filippo francesca francesco gabriele giacomo gianluca gianni gina gino "
    "giorgio giovanna giovanni giulia giuliano giulio giuseppe giuseppina guido laura lia lorenzo "
    "luca lucia luciano luigi luisa marco maria mario massimo matteo maurizio michele nadia "
    "niccolo nicola nicolo paola paolo pasquale pia piero pietro raffaele remo renato renzo "
    "riccardo rita roberto salvatore sandro sara sergio silvia stefano teresa tommaso ugo umberto "
    "vincenzo vittorio "
    # French
    "alain anne brigitte catherine christophe eric francoise gisele helene irene isabelle "
    "jacqueline jean luc marcel marie monique nathalie nicole patrick paul philippe pierre rene "
    "sophie sylvie yves "
    # Croatian
    "ana ante boris branko damir davor dragan duro frane goran igor ivan ivana ivica ivo jelena "
    "josip jure katarina luka marija marko mate milan mirjana mladen nikola petar stipe stjepan "
    "tomislav vesna zeljko zoran "
    # English
    "david elizabeth jane john mary michael peter sarah susan "
)
_GIVEN = frozenset(_LISTED.split())


def is_given_name(text: str) -> bool:
    return not _GIVEN.isdisjoint(words(text)[:1])


def has_surname_first(full_name: str) -> bool | None:
    """None if the name does not show it."""
    given = [word in _GIVEN for word in words(without_epithet(full_name))]
    if len(words(surname(full_name))) > 1:  # "Di Marco"
        return False if given[0] else None
    return given[-1] if given and given[0] != given[-1] else None
