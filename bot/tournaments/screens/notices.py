"""The messages that mention a tournament's entrants."""

from bot.screen import Screen, lines, mentioning
from bot.tournaments.change import begins_at
from bot.tournaments.screens.progress import late_button
from bot.tournaments.screens.sign_up import join_button, why_off
from bot.tournaments.screens.view import View
from bot.wording import N_, stamp
from storage.tournaments import News, Notice

TEXTS = {
    News.REMINDER: N_("**{title}** starts {relative}. Check in to play."),
    News.LAST_CALL: N_("Last call: **{title}** starts {relative}, without those who have not checked in."),
    News.MOVED_UP: N_("A place has come free in **{title}**, and it is yours."),
    News.NEW_TIME: N_("**{title}** has moved to {when}."),
    News.DELAYED: N_("Sorry, I was not running. **{title}** now starts {relative}. Check in to play."),
    News.LEFT_OUT: N_("**{title}** began without you, because you had not checked in."),
    News.NO_PLACE: N_("**{title}** began without you, because no place came free."),
    News.NO_TABLE: N_(
        "**{title}**: there is no table for you yet. I seat you when others are free for one of your games."
    ),
    News.DEADLINE: N_("**{title}**: a game that you have not begun by {when} is forfeit."),
    News.CALLED_OFF: N_("**{title}**, {when}: {why}"),
}
AT_A_NIGHT = {
    News.REMINDER: N_("**{title}** starts {relative}."),
    News.DELAYED: N_("Sorry, I was not running. **{title}** now starts {relative}."),
    News.LEFT_OUT: N_("**{title}** stopped seating you, because you were not playing at your table."),
}


def notice_screen(view: View, notice: Notice) -> Screen:
    row = view.row
    say = view.say
    news = notice.news
    moment = (row.due_at if news is News.DEADLINE else begins_at(row)) or view.now
    words = AT_A_NIGHT.get(news, TEXTS[news]) if view.is_night else TEXTS[news]
    text = say(words, title=view.title, when=stamp(moment, "F"), relative=stamp(moment, "R"), why=why_off(view))
    buttons = []
    if news in (News.REMINDER, News.LAST_CALL, News.DELAYED):
        buttons += [join_button(view), *([view.button(say("Reminders"), "follow")] if row.repeat is not None else [])]
    elif news in (News.MOVED_UP, News.NEW_TIME):
        buttons += [view.button(say("My entry"), "own"), view.button(say("Withdraw"), "withdraw")]
    elif news in (News.NO_TABLE, News.DEADLINE):
        buttons.append(view.button(say("My games"), "own"))
    elif news is not News.CALLED_OFF:
        buttons += late_button(view)
    users = [view.user_ids[person] for person in notice.people if person in view.user_ids]
    return Screen(lines(text, f"-# {mentioning(users)}" if users else None), [buttons], mentions=users)
