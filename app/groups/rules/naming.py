"""A name that the leader has changed, or whose owner they have removed, is nowhere at a table."""

from app.game.rules.room import Room
from app.game.rules.seats.names import with_face
from app.game.state import Face
from app.groups.rules.state import Group

NO_NAME = "•••"


def with_group_names(room: Room, group: Group) -> Room:
    def name_of(seat: str) -> str:
        member = group.member(seat)
        return member.name if member else NO_NAME

    stale = [face for face in _faces(room) if face.name != name_of(face.id)]
    for face in stale:
        room = with_face(room, face.but(name=name_of(face.id)))
    # The notices about the host have no seat, and are always about whoever has the role.
    notices = (n.but(name=name_of(n.seat or room.host)) if n.name else n for n in room.notices)
    return room.but(
        players=tuple(player.but(name=name_of(player.id)) for player in room.players),
        away=tuple(player.but(name=name_of(player.id)) for player in room.away),
        petitions=tuple(asked.but(name=name_of(asked.seat)) for asked in room.petitions),
        notices=tuple(notices),
    )


def _faces(room: Room) -> set[Face]:
    """Rounds keep the faces of those who have since gone, too."""
    rounds = filter(None, (room.round, room.last_round))
    dealt = (face for round_ in rounds for face in (*round_.faces, *round_.authors))
    impostors = (face for recap in room.history for face in recap.impostors)
    artists = (face for recap in room.history if recap.exhibit for face in recap.exhibit.faces)
    return {*dealt, *impostors, *artists, *room.finalists}
