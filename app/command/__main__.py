from app.command.cli import main

main(prog_name="impostor")
