from stylizer.cli import main

main(prog_name="stylizer")
