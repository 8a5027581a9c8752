"""Cards: readings and the inferences of a proof, each as one statement and one picture."""
