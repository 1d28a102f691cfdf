## The courses

key-lessons = Lessons
course-title = { $variant ->
   *[short] Backgammon lessons
    [long] Long nardy lessons
}
course = { $done ->
    [0] { $count } lessons of two minutes each: first the rules, then how to win. Start with any.
   *[other] You have finished { $done } of { $count }.
}
share-done = { $done } of { $count }
learn-which = Which game? Send `/learn long` or `/learn backgammon`.
course-offer = New to { $variant ->
   *[short] backgammon
    [long] long nardy
}?%% Short lessons teach it from the first move, and your game will wait.%%
key-start-course = 📚 First lesson
key-lesson = 📚 Lesson: { $title }
lesson-in-menu = Menu has a lesson on this.

## A lesson

task-right = ✅ __Right!__
task-last-right = ✅ __Right! The lesson is finished.__
course-finished = 🎓 __Right! You have finished the whole course.__
task-wrong = __Not quite.__
task-answer = __The answer: { $answer }__
key-begin-task = Try it
key-next-task = Next
key-retry-task = Try again
key-do-task = Now do it yourself
key-next-lesson = Next: { $title }
key-all-lessons = All lessons
key-own-mistakes = 🎯 My own mistakes ({ $count ->
    [100] 100+
   *[other] { $count }
})
key-leave-lesson = ‹ Back to my game

## The opening trainer

key-openings = Opening trainer
opening-intro = 🎯 __Opening:__ find the best play. One that is nearly as good counts too.
key-next-opening = Next opening
