import gc


def run() -> None:
    """The command's own process. Most of what it makes, it makes at the start and keeps."""
    gc.set_threshold(100_000)
    from stylizer.cli import main

    try:
        main(prog_name="stylizer")
    finally:
        gc.freeze()  # Or it would all be swept once more on the way out.


if __name__ == "__main__":
    run()
