"""What can happen in Salton Sea. Numbers of cards and tiles index the components."""

from typing import TypeAlias

from ._money import (
    CardPaid,
    CardTaken,
    CostIncurred,
    DiscardDrawn,
    FinancingDrawn,
    FinancingFailed,
    IncomeEarned,
)
from ._operations import (
    AssetAdvanced,
    BrineExtracted,
    BrineProcessed,
    ClaimEmptied,
    ClaimOffered,
    ClaimsDealt,
    ClaimTaken,
    CompanyClosed,
    ContractFulfilled,
    ContractSigned,
    DamageRepaired,
    DevelopmentAdvanced,
    DrillJammed,
    EngineerRecruited,
    ObjectiveWon,
    OfferDeclined,
    PlantDamaged,
    PointsScored,
    PricesChanged,
    ProductionIntensified,
    ResearchAcquired,
    ResourcesSold,
    SharesGained,
    StackReached,
    TileTaken,
    WarehouseOpened,
    WellDrilled,
)
from ._turns import (
    CardCopied,
    CardPlayed,
    CashRefreshed,
    ClaimDiscarded,
    ContractsRefreshed,
    DecisionDue,
    EngineerPlaced,
    GameEnded,
    GmiCardRevealed,
    GmiPassed,
    GmiRowShuffled,
    ResearchRefreshed,
    ResearchUsed,
    RoundBegan,
    RoundEnded,
    SpaceCopied,
    SpaceRepeated,
    TileUsed,
    TurnBegan,
)

__all__ = [
    "AssetAdvanced",
    "BrineExtracted",
    "BrineProcessed",
    "CardCopied",
    "CardPaid",
    "CardPlayed",
    "CardTaken",
    "CashRefreshed",
    "ClaimDiscarded",
    "ClaimEmptied",
    "ClaimOffered",
    "ClaimTaken",
    "ClaimsDealt",
    "CompanyClosed",
    "ContractFulfilled",
    "ContractSigned",
    "ContractsRefreshed",
    "CostIncurred",
    "DamageRepaired",
    "DecisionDue",
    "DevelopmentAdvanced",
    "DiscardDrawn",
    "DrillJammed",
    "EngineerPlaced",
    "EngineerRecruited",
    "Event",
    "FinancingDrawn",
    "FinancingFailed",
    "GameEnded",
    "GmiCardRevealed",
    "GmiPassed",
    "GmiRowShuffled",
    "IncomeEarned",
    "ObjectiveWon",
    "OfferDeclined",
    "PlantDamaged",
    "PointsScored",
    "PricesChanged",
    "ProductionIntensified",
    "ResearchAcquired",
    "ResearchRefreshed",
    "ResearchUsed",
    "ResourcesSold",
    "RoundBegan",
    "RoundEnded",
    "SharesGained",
    "SpaceCopied",
    "SpaceRepeated",
    "StackReached",
    "TileTaken",
    "TileUsed",
    "TurnBegan",
    "WarehouseOpened",
    "WellDrilled",
]

Event: TypeAlias = (
    RoundBegan
    | TurnBegan
    | DecisionDue
    | EngineerPlaced
    | CardPlayed
    | ResearchUsed
    | TileUsed
    | SpaceRepeated
    | SpaceCopied
    | CardCopied
    | CostIncurred
    | CardPaid
    | IncomeEarned
    | CardTaken
    | DiscardDrawn
    | FinancingDrawn
    | FinancingFailed
    | ClaimOffered
    | OfferDeclined
    | ClaimTaken
    | ClaimsDealt
    | WellDrilled
    | DrillJammed
    | BrineExtracted
    | ClaimEmptied
    | BrineProcessed
    | ProductionIntensified
    | DamageRepaired
    | ResourcesSold
    | AssetAdvanced
    | PricesChanged
    | CompanyClosed
    | ContractSigned
    | ContractFulfilled
    | DevelopmentAdvanced
    | WarehouseOpened
    | EngineerRecruited
    | ResearchAcquired
    | SharesGained
    | StackReached
    | TileTaken
    | ObjectiveWon
    | PointsScored
    | GmiCardRevealed
    | GmiPassed
    | GmiRowShuffled
    | RoundEnded
    | ClaimDiscarded
    | ResearchRefreshed
    | ContractsRefreshed
    | CashRefreshed
    | GameEnded
    | PlantDamaged
)
