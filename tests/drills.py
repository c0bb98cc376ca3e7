"""Answering drills."""


def ask(drill):
    """The next question, however long its tutor takes to prepare."""
    drill._coach.wait()
    return drill.question_now()


def run(drill, miss=()):
    """Answer the rest of a drill, wrongly at these places. Returns the questions."""
    while not drill.finished:
        question = ask(drill)
        answer = question.options[-1] if len(drill.marks) in miss else question.pick
        drill.answer(answer.choice)
        drill.go_on()
    return [answer.advice for answer in drill.answers]
