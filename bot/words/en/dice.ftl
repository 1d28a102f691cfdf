table-set =
    🎲 <b>{ $first }</b> against <b>{ $second }</b>
    { $terms }
chain-ran-out = In game { $tag } the secrets of the last fingerprint are used up. This one fixes the rolls from here on.
chain-restarted = The server was restored from a backup, so the last moves of game { $tag } may be gone. The dice's old secrets may have become known, so a new fingerprint fixes the rolls from here on.
fingerprint =
    🔒 The secret behind the rolls is fixed already. Its fingerprint:
    <code>{ $fingerprint }</code>
    The numbers to start with: A ({ $first }) = <code>{ $a }</code>, B ({ $second }) = <code>{ $b }</code>
    Each player can replace theirs with a number of their own, as with <code>/dice 1987</code>. /dice checks the rolls and shows the numbers that made them.
secret =
    🔓 Game { $tag }, the dice's secret:
    <code>{ $secret }</code>
rolls-checked = { $wrong ->
        [0] ✅ <b>Rolls { $first }–{ $last } all agree with the secret.</b>
       *[other] ❌ <b>Of rolls { $first }–{ $last }, { $wrong } do not agree with the secret.</b>
    } Game { $tag }.

    The secret, which is never used again:
    <code>{ $secret }</code>
    Its SHA-256{ $times ->
        [1] { "" }
       *[other] , taken { $times } times in a row,
    } is the fingerprint:
    <code>{ $fingerprint }</code>

    Roll n is the first two digits from 1 to 6 in the SHA-256 of <code>secret:A:B:n</code>. For roll { $first }, paste this into any SHA-256 calculator:
    <code>{ $line }</code>
    You get <code>{ $digest }</code>, so the dice are <b>{ $dice }</b>.

    Recomputed · played:
    <blockquote expandable>{ $rows }</blockquote>
key-copy-line = Copy the line to hash
key-earlier = ‹ Earlier rolls
key-later = Later rolls ›
friend-revealed = 🔓 <b>{ $name }</b> has checked the rolls so far in game { $tag }, and so can you. The next ones use a new secret.
number-chosen = 🎲 From roll { $roll } of game { $tag } on, number { $letter } ({ $name }) is <code>{ $number }</code>.
bad-number = Your number may have up to { $digits } digits and nothing else, like <code>/dice 1987</code>.
no-dice-yet = There are no rolls to check yet. /play starts a game, and /rules explains how the dice can be checked.
no-rolls-yet = No die has been thrown in this game yet, so there is nothing to check.
