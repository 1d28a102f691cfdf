"""What people, the computer and the clock can do. An action raises a Refusal or emits events."""
