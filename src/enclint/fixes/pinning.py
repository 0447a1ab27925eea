"""Gives a call the charset that it lacks, or another than it has, with all the proofs that docs/fixes.md asks for.

Each proof raises `Declined` where the change would be wrong, and adds a risk where it cannot show that it is right.
"""

from collections.abc import Collection

from enclint import charsets
from enclint.analysis.site import Site
from enclint.editing import Declined, Editor
from enclint.fixes import behaviour, conversions, hidden_bugs, narrowing, pairs, rewriting, routes
from enclint.fixes.conversions import Conversion
from enclint.fixes.templates import Choice
from enclint.syntax import Node

_LARGEST_GROUP = 64  # Each of its fixes holds the edits of all.


def pin(site: Site, editor: Editor, charset: Choice, settled: Collection[Node] = ()) -> None:
    """`settled` are the calls at its other ends that the caller takes care of."""
    pin_conversion(Conversion.of(site), editor, charset, settled)


def pin_conversion(conversion: Conversion, editor: Editor, charset: Choice, settled: Collection[Node] = ()) -> None:
    for member in _pin_with_partners(conversion, editor, charset, settled):
        _mind_those_out_of_reach(member, editor, charset)
        editor.pins.add(member.offset)


def _pin_with_partners(
    conversion: Conversion, editor: Editor, charset: Choice, settled: Collection[Node] = ()
) -> list[Conversion]:
    """Returns those that had to change together; none if this one agrees with any charset, or had one before."""
    site = conversion.site
    rewriting.prove_possible(site, editor)
    editor.adopt(_alone(conversion, editor, charset, settled))
    if not site.unpinned or not charset.name or (routes.is_ascii(conversion) and charsets.keeps_ascii(charset.name)):
        return []
    group = pairs.group_of(conversion)
    if len(group) > _LARGEST_GROUP:
        raise Declined(f"pass {charset.name} here, and in the {len(group) - 1} calls that must agree with this one")
    group = [item for item in group if item.at not in settled]
    for partner in group:
        if partner.at is not conversion.at:
            _follow(conversion, partner, editor, _choice_for(partner, conversion, charset))
    return group


def _choice_for(partner: Conversion, first: Conversion, charset: Choice) -> Choice:
    """A declared charset holds for those bytes only, and not for the ones that their text was read from."""
    configured = first.site.settings.charset
    if charset.name == configured or not partner.decodes:
        return charset
    return charset if any(end.call is first.at for end in hidden_bugs.other_ends(partner)) else Choice(configured)


def _alone(conversion: Conversion, editor: Editor, charset: Choice, settled: Collection[Node] = ()) -> Editor:
    """One conversion's own edits and risks. They are worked out once for all the fixes of its group."""
    site = conversion.site

    def attempt() -> Editor | str:
        draft = editor.draft(site.unit)
        try:
            rewriting.prove_possible(site, draft)
            hidden_bugs.prove_none(conversion, draft, charset, settled)
            behaviour.prove_same(conversion, draft)
            rewriting.rewrite(narrowing.with_cast(conversion, draft), draft, charset)
        except Declined as reason:
            return str(reason)
        return draft

    outcome = site.unit.once(("pinned", conversion.at, charset, site.settings, *settled), attempt)
    if isinstance(outcome, str):
        raise Declined(outcome)
    return outcome


def _follow(first: Conversion, partner: Conversion, editor: Editor, charset: Choice) -> None:
    place = first.where(partner.at)
    try:
        draft = _alone(partner, editor, charset)
    except Declined as reason:
        raise Declined(f"change it together with {place}, which must agree with it: there, {reason}") from None
    editor.adopt(draft, place)


def _mind_those_out_of_reach(conversion: Conversion, editor: Editor, charset: Choice) -> None:
    site = conversion.site
    far, doubtful = site.unit.once(
        ("out of reach", conversion.at),
        lambda: (list(pairs.in_other_files(conversion)), list(pairs.doubtful(conversion))),
    )
    if doubtful:
        editor.risks.append(f"{conversion.where(doubtful[0])} may convert the same content with the default charset")
    for partner in far:
        place = conversion.where(partner.at)
        # That file's own fix cannot see this call. If it is safe it will be made, so this end has to follow.
        try:
            conversions.resolve_all(site.analysis, partner.site.unit)
            _pin_with_partners(partner, draft := editor.draft(partner.site.unit), charset)
        except Declined:
            raise Declined(f"change it together with {place}, which must agree with it") from None
        if draft.risks or charset.name != site.settings.charset:
            editor.risks.append(f"{place} must agree with it, and has no safe fix")
