"""Tasks and logs in the forms of the harness published with the DELEGATE-52 paper."""
