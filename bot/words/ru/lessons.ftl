## Курсы

key-lessons = Уроки
course-title = { $variant ->
   *[short] Уроки коротких нард
    [long] Уроки длинных нард
}
course = { $done ->
    [0] { $count } { $count ->
        [one] урок
        [few] урока
       *[many] уроков
    } по две минуты: сначала правила, потом — как выигрывать. Начать можно с любого.
   *[other] Пройдено уроков: { $done } из { $count }.
}
share-done = { $done } из { $count }
learn-which = Какая игра? Напишите `/learn длинные` или `/learn короткие`.
course-offer = Впервые играете в { $variant ->
   *[short] короткие
    [long] длинные
} нарды?%% Уроки объяснят всё с первого хода, а партия подождёт.%%
key-start-course = 📚 Первый урок
key-lesson = 📚 Урок: { $title }
lesson-in-menu = Урок об этом — в «Меню».

## Урок

task-right = ✅ __Верно!__
task-last-right = ✅ __Верно! Урок пройден.__
course-finished = 🎓 __Верно! Весь курс пройден.__
task-wrong = __Не совсем.__
task-answer = __Ответ: { $answer }__
key-begin-task = Попробовать
key-next-task = Дальше
key-retry-task = Ещё раз
key-do-task = Теперь сами
key-next-lesson = Дальше: { $title }
key-all-lessons = Все уроки
key-own-mistakes = 🎯 Мои ошибки ({ $count ->
    [100] 100+
   *[other] { $count }
})
key-leave-lesson = ‹ К моей партии

## Тренажёр дебютов

key-openings = Тренажёр дебютов
opening-intro = 🎯 __Дебют:__ найдите лучший ход. Почти равный ему тоже засчитается.
key-next-opening = Следующий дебют
