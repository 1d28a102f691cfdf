"""What each command, button and message does. A handler runs inside one transaction and sends nothing."""
