"""Skills: small changes to one stage of grading, routed to the steps that they are for."""
