"""Any position: its answer, the choices that change the question, and a play that the rules forbid."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.actions.core import Transaction
from bot.chat.kit import on
from bot.chat.kit.buttons import Panel, ShowAnalysis
from bot.chat.kit.draft import Draft
from bot.chat.kit.pages import Recipe, Sources
from bot.chat.kit.posting import post, post_or_hold
from bot.chat.kit.scenes import scene_of, scene_with_plays
from bot.chat.kit.screen import Keyboard, Screen, keyboard
from bot.chat.play.board import prompt_line, scene_with_draft
from bot.chat.play.keys import keypad
from bot.chat.play.showing import analysis_destination
from bot.chat.position import panels
from bot.chat.position.panels import NameConditions
from bot.dialogs.position import analysed, level_question
from bot.domain.position import AnalysisChanged, Conditions, PlayForbidden
from bot.store.chat.outgoing import Destination
from bot.views.names import dotted, terms_of
from bot.views.position import AnalysisView, analysis_view
from bot.views.refusals import explain_at
from bot.views.verdicts import CandidateRow, loss_of, question_of
from bot.words.text import Text, code, lines, paragraphs
from engine.notation.plays import Leg
from engine.review.verdicts import shown_loss
from engine.rules.turn import IllegalMove
from render.scene import Arrow, ArrowKind, Colour, Scene


def analysis(shown: AnalysisView, panel: Panel, draft: Draft) -> Screen:
    """Long work leaves only the key that stops it."""
    words = shown.words
    match Panel.MAIN if shown.analysis.is_busy else panel:
        case Panel.ROLLS:
            return _asking(shown, words("which-roll", phase=shown.match.phase.name), panels.roll_keys(shown))
        case Panel.LEVELS:
            asked = level_question(shown)
            return _asking(shown, asked.text, keyboard(*asked.rows, [panels.back(shown)]))
        case Panel.KEYPAD if shown.turn:
            turn, scene = scene_with_draft(shown, draft)
            text = lines(prompt_line(shown, turn), words("or-type-the-play"))
            return Screen(text, keypad(shown, draft, scene, turn), scene, silent=True)
    return _answer(shown)


def conditions(shown: AnalysisView, named: Conditions) -> Screen:
    shown, words = replace(shown, match=named.applied_to(shown.match)), shown.words
    return _asking(shown, words("which-conditions"), panels.condition_keys(shown))


def forbidden(shown: AnalysisView, legs: Sequence[Leg], illegal: IllegalMove) -> Screen:
    """It says all without the messages around it, so that it can be forwarded."""
    view, side, words = (shown.viewpoint, shown.side, shown.words)
    play = code(" ".join(f"{view.name(side, start)}/{view.name(side, end)}" for start, end in legs))
    roll = question_of(shown.match, view)
    scene = replace(
        _scene(shown),
        title=words("forbidden-title", roll=roll, play=play),
        banner=words("forbidden-banner", rule=illegal.rule.name),
        arrows=tuple(Arrow(Colour.LIGHT, *leg, ArrowKind.PLAYED) for leg in legs if leg[0] > leg[1]),
        crossed=frozenset(illegal.closed),
    )
    text = lines(words("forbidden-play", roll=roll, play=play), explain_at(illegal, view, side, words))
    return Screen(paragraphs(text, code(shown.position_id)), picture=scene)


def figures(shown: AnalysisView) -> Text:
    return lines(*shown.cube_figures(), *map(_play, shown.candidates), *shown.legend())


@on.event
async def analysis_changed(tx: Transaction, event: AnalysisChanged) -> None:
    await post_or_hold(
        tx, analysis_destination(event.analysis.person, event.analysis.id), ShowAnalysis(event.analysis.id)
    )


@on.event
async def play_forbidden(tx: Transaction, event: PlayForbidden) -> None:
    shown = analysis_view(event.analysis, await tx.store.people.get(event.analysis.person))
    to = Destination(event.analysis.person, board=shown.id, is_anchor=True)
    await post(tx, to, forbidden(shown, event.legs, event.illegal))


@on.page
async def analysis_page(given: Sources, page: ShowAnalysis | NameConditions) -> Recipe:
    if (found := await given.store.analyses.find(page.analysis)) is None:
        return None
    shown = analysis_view(found, given.reader)
    if isinstance(page, NameConditions):
        return partial(conditions, shown, page.conditions)
    draft = Draft.read(await given.store.drafts.find(found.id, found.version))
    return given.with_app(partial(analysis, shown, page.panel, draft), "analysis", found.id)


def _answer(shown: AnalysisView) -> Screen:
    words, match, view, asked = shown.words, shown.match, shown.viewpoint, shown.analysis
    scene = scene_with_plays(analysed(shown), match, view, shown.names)
    if made := shown.judged:
        title = words(
            "judged-title",
            play=view.choice(match, made.played.action),
            mark=made.mark.value if shown_loss(made.loss) else "best",
            cost=loss_of(made.loss, words, signed=True),
        )
        scene = replace(scene, title=title)
    text = paragraphs(
        lines(_heading(shown), *shown.verdict()),
        figures(shown),
        shown.progress() if asked.work else code(shown.position_id),
    )
    return Screen(text, panels.main_keys(shown), scene, silent=True)


def _asking(shown: AnalysisView, question: Text, choices: Keyboard) -> Screen:
    return Screen(paragraphs(_heading(shown), question), choices, _scene(shown), silent=True)


def _heading(shown: AnalysisView) -> Text:
    words, match = (shown.words, shown.match)
    terms = dotted(terms_of(match.terms, words), words("with-jacoby") if match.terms.jacoby_rule else "")
    return lines(shown.question(), terms)


def _scene(shown: AnalysisView) -> Scene:
    return scene_of(shown.match, shown.viewpoint, shown.names)


def _play(play: CandidateRow) -> Text:
    cost = play.cost if play.rank == "1." else f"({play.cost})"
    return lines(lines(play.rank, play.name, cost, "◂" * play.is_played, between=" "), play.odds)
