"""Making a character: budgets, prices, the pick ledger, occupations, requisites and the generator."""
