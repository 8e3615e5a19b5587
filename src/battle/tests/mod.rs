mod spawning;
