"""nlme: generalized least squares. Mixed models are not here."""
