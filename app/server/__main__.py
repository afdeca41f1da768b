from app.server.command import main

main(prog_name="impostor")
