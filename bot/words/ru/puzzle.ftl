## Задача дня

puzzle-title = задача на { $day } { $month ->
   *[1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
    [12] декабря
}
puzzle-intro = 🧩 <b>Задача дня:</b> найдите лучший ход с одной попытки.
puzzle-standing = { $tried ->
    [0] Пока никто не ответил.
   *[other] Решили: { $solved } из { $tried }.
} Ваша серия: { $streak } { $streak ->
    [one] день
    [few] дня
   *[many] дней
}.
puzzle-solved = 🧩 <b>Решено!</b>
puzzle-missed = 🧩 <b>Не в этот раз.</b>
puzzle-next = Новая задача появится в полночь по UTC (в 3:00 по Москве).
puzzle-which = Отправьте /puzzle, <code>/puzzle длинные</code> или <code>/puzzle короткие</code>.
key-other-puzzle = { $variant ->
   *[short] Задача дня: короткие нарды
    [long] Задача дня: длинные нарды
}
