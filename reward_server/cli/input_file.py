"""The flag that names a file of records."""

import argparse
from pathlib import Path


def add_input_argument(parser: argparse._ActionsContainer, records: str, required: bool = True) -> None:
    parser.add_argument(
        "--input",
        "--input-jsonl",
        type=Path,
        required=required,
        metavar="FILE",
        help=f"{records}, as JSONL, a JSON array, Parquet or CSV",
    )
