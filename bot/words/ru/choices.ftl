season-which = Отправьте /top, <code>/top длинные</code>, <code>/top короткие</code> или <code>/top csv</code>. Новый сезон начинает админ: <code>/top новый</code>.
quiz-which = Отправьте /puzzle, чтобы увидеть кнопки, или <code>/puzzle вкл длинные</code>, <code>/puzzle вкл короткие</code>, <code>/puzzle выкл</code>.
tournament-unknown-word = Я не знаю слова «{ $word }». Попробуйте <code>/tournament на выбывание длинные 5 2д</code> или <code>/tournament круговой короткие куб 3 1ч</code>, а меню откроет просто /tournament.
round-time-refused = Тур может длиться от { $minutes } минут до { $days } дней.
play-unknown-word = Не понимаю «{ $word }». Попробуйте <code>/play длинные сильный</code>, <code>/play короткие куб 7</code>, <code>/play онлайн</code>, <code>/play друг</code> или просто /play. Матчи — до 3, 5, 7 или 11.
top-which-game = У каждой игры свой список: <code>/top короткие</code> и <code>/top длинные</code>.
puzzle-which = Отправьте /puzzle, <code>/puzzle длинные</code> или <code>/puzzle короткие</code>.
