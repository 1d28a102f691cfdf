"""What one viewer may see and do, as plain data. No view holds a dice secret that is in use."""
