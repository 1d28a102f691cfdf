"""What a club's members and admins can do. Who is an admin is for the front end to establish."""
