## Рейтинг

ratings = 📈 Рейтинг: { $ratings }
top-title = Лучшие игроки
top-rating = Рейтинг
top-experience = Опыт
top-empty = В этом списке пока никого нет.
top-own = Ваш рейтинг — <b>{ $rating }</b>, опыт — { $experience }.
top-unrated = Начальный рейтинг — <b>1500</b>. Он меняется в партиях с соперниками, которых нахожу я, и в партиях в группе.
top-place = Ваше место: <b>{ $place }</b>.
top-unlisted = Вас в списке не видно. Соперники по-прежнему видят ваш рейтинг.
top-which-game = У каждой игры свой список: <code>/top короткие</code> и <code>/top длинные</code>.
key-unlist-me = Скрыть меня
key-list-me = Показать меня
