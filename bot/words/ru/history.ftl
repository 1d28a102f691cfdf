## Список ходов партии

key-history = 📜 Ходы
history = __Ходы партии__
history-empty = Ходов ещё не было.
key-earlier-moves = ‹ Раньше
key-later-moves = Позже ›
