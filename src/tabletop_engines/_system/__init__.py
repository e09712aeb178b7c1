"""What the command and the web table both ask of the operating system."""
