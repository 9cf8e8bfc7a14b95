"""What each control does to the lab. Every public function here is an action of its own name."""
