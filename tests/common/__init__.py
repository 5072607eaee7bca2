"""What the command-line tests and the guest tests share."""
