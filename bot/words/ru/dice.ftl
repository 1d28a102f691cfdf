table-set =
    🎲 <b>{ $first }</b> — <b>{ $second }</b>
    { $terms }
chain-ran-out = В игре { $tag } закончились секреты прежнего отпечатка. Дальше броски определяет новый.
chain-restarted = Сервер восстановлен из резервной копии, поэтому последние ходы в игре { $tag } могли пропасть. Прежние секреты бросков могли стать известны, так что дальше броски определяет новый отпечаток.
fingerprint =
    🔒 Все броски уже определены. Их отпечаток:
    <code>{ $fingerprint }</code>
    A ({ $first }) = <code>{ $a }</code>, B ({ $second }) = <code>{ $b }</code>
    /dice проверяет броски, <code>/dice 1987</code> задаёт ваше число.
secret =
    🔓 Игра { $tag }, секрет бросков:
    <code>{ $secret }</code>
rolls-checked = { $wrong ->
        [0] ✅ <b>Броски { $first }–{ $last } сходятся с секретом.</b>
       *[other] ❌ <b>Из бросков { $first }–{ $last } не сходятся с секретом: { $wrong }.</b>
    } Игра { $tag }.

    Секрет (больше он не используется):
    <code>{ $secret }</code>
    Его SHA-256{ $times ->
        [1] { "" }
        [few] , взятый { $times } раза подряд,
       *[other] , взятый { $times } раз подряд,
    } — это отпечаток:
    <code>{ $fingerprint }</code>

    Бросок n — первые две цифры от 1 до 6 в SHA-256 строки <code>секрет:A:B:n</code>. Для броска { $first } вставьте в любой калькулятор SHA-256:
    <code>{ $line }</code>
    Получится <code>{ $digest }</code>, то есть <b>{ $dice }</b>.

    По расчёту · в игре:
    <blockquote expandable>{ $rows }</blockquote>
key-copy-line = Скопировать строку
key-earlier = ‹ Раньше
key-later = Позже ›
friend-revealed = 🔓 <b>{ $name }</b> проверяет броски в игре { $tag }, можете проверить и вы. Для следующих взят новый секрет.
number-chosen = 🎲 С броска { $roll } в игре { $tag } число { $letter } ({ $name }) — <code>{ $number }</code>.
bad-number = В числе должны быть только цифры, не больше { $digits }. Например: <code>/dice 1987</code>.
no-dice-yet = Проверять пока нечего. Начать партию: /play. Как устроена проверка, рассказано в /rules.
no-rolls-yet = В этой партии ещё не бросали зары, так что проверять нечего.
