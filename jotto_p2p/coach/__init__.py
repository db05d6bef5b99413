"""The coach: hints, par and the review. It reasons from the answers, as a player could."""
