"""What a rule author imports: the rule types, the values, and the forms that languages share."""
