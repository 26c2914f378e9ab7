"""What a database stores about its replicas."""
