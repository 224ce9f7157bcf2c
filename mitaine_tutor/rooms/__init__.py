"""What people share live: each room's state and rules, and no sockets."""
