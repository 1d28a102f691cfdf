-- The due time of an exercise, put aside while its side of an upload is not the person's.
ALTER TABLE exercises ADD COLUMN shelved REAL;

-- Until now these could not be told from those that the person had dropped.
UPDATE exercises SET shelved = 0
WHERE due IS NULL AND topic != 'kept' AND EXISTS (
    SELECT 1 FROM games JOIN seats USING (match_id)
    WHERE games.id = exercises.game_id
    GROUP BY match_id
    HAVING total(seats.person_id = exercises.person_id) != 1
        OR NOT total(seats.person_id = exercises.person_id AND side = json_extract(answer_key, '$.side'))
);
