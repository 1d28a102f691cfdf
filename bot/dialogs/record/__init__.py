"""Recording a match that is played at a real board."""
